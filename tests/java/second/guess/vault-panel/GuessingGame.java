import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class GuessingGame {
    private final Scanner pad = new Scanner(System.in);
    private final List<Integer> dialed = new ArrayList<>();

    public boolean crack() {
        dialed.clear();
        int code = ThreadLocalRandom.current().nextInt(0, 16);
        int lives = 5;
        boolean open = false;
        System.out.println(":: The code is 00..15. Miss 5 times and the alarm rings. ::");
        do {
            panel(lives);
            int dial = pad.nextInt();
            if (dialed.contains(dial)) {
                System.out.println("(!) DIALED BEFORE - NO CHARGE, PLEASE RETRY (!)");
            } else if (dial == code) {
                open = true;
            } else {
                dialed.add(dial);
                Collections.sort(dialed);
                lives--;
                System.out.println(dial < code ? "/\\ /\\  GO UP  /\\ /\\" : "\\/ \\/  GO DOWN  \\/ \\/");
            }
        } while (!open && lives > 0);
        if (open) {
            System.out.println("$$$ CLICK! THE SAFE IS OPEN - YOU WIN $$$");
        } else {
            System.out.printf("!!! ALARM - OUT OF GUESSES - THE CODE WAS %02d !!!%n", code);
        }
        System.out.print("[Y] NEW SAFE   [N] WALK AWAY >> ");
        return pad.next().toUpperCase().startsWith("Y");
    }

    private void panel(int lives) {
        System.out.println("+------------------------------+");
        System.out.println("| LIVES  " + "* ".repeat(lives) + "(" + lives + ")");
        System.out.print("| DIALED ");
        for (int d : dialed) {
            System.out.printf("[%02d]", d);
        }
        System.out.println("\n+------------------------------+");
        System.out.print("DIAL >> ");
    }
}
