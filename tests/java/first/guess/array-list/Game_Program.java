public class Game_Program {
    public static void main(String[] args) {
        System.out.println("=== Welcome to Number Hunt ===");
        boolean more;
        do {
            more = new GuessingGame().play();
        } while (more);
        System.out.println("See you later.");
    }
}
