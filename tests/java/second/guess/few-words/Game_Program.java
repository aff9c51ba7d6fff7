import java.util.*;

public class Game_Program {
    public static void main(String[] a) {
        System.out.println("Welcome.");
        while (GuessingGame.go()) { }
    }
}

class GuessingGame {
    static Scanner s = new Scanner(System.in);

    static boolean go() {
        int n = (int) (Math.random() * 16);
        ArrayList<Integer> g = new ArrayList<>();
        System.out.println("Guess my number. 0-15. 5 tries.");
        while (true) {
            System.out.print(g + " left=" + (5 - g.size()) + " > ");
            int x = s.nextInt();
            if (g.contains(x)) { System.out.println("Duplicate, pick another please."); continue; }
            g.add(x);
            if (x == n) { System.out.println("You've won!"); break; }
            if (g.size() == 5) { System.out.println("No tries left. Answer: " + n); break; }
            System.out.println(x < n ? "Higher." : "Lower.");
        }
        System.out.print("Again? y/n ");
        return s.next().charAt(0) == 'y';
    }
}
