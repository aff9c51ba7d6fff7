package guessing;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Prompter {
    private final BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

    public int number(String label, int min, int max) throws IOException {
        while (true) {
            System.out.print(label + " [" + min + "-" + max + "]: ");
            String line = reader.readLine();
            if (line == null) {
                throw new IOException("Input was closed");
            }
            try {
                int value = Integer.parseInt(line.trim());
                if (value >= min && value <= max) {
                    return value;
                }
                System.out.println("ERROR: value outside the permitted range.");
            } catch (NumberFormatException e) {
                System.out.println("ERROR: value is not an integer.");
            }
        }
    }
}
