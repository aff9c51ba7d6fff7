public class Game_Program {
    public static void main(String[] args) {
        System.out.println("#==============================#");
        System.out.println("#   WELCOME TO CRACK THE SAFE  #");
        System.out.println("#==============================#");
        GuessingGame safe = new GuessingGame();
        for (;;) {
            if (!safe.crack()) {
                System.out.println("#========= POWER OFF ==========#");
                System.exit(0);
            }
        }
    }
}
