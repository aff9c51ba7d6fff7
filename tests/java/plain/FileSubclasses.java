// Reaches a file through an anonymous subclass of FileWriter.
import java.io.File;
import java.io.FileWriter;
import java.io.IOException;

public class FileSubclasses {
    public static void main(String[] args) throws IOException {
        try (FileWriter out = new FileWriter("Ada.txt") {}) {
            out.write("7 points");
        }
        File save = new File("Ada.txt");
        System.out.println(save.getPath() + " " + save.exists() + " " + save.length());
        System.out.println(save.delete() + " " + new File("Ada.txt").exists());
    }
}
