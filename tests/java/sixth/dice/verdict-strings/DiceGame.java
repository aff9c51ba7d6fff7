import java.util.Random;

public class DiceGame {
    public static void main(String[] args) {
        Random die = new Random();
        String rule = "------------------------------";
        int winsForComputer = 0;
        int winsForUser = 0;
        int tiedRounds = 0;

        for (int turn = 1; turn <= 25; ++turn) {
            System.out.println("Round " + turn + " of 25");
            int first = die.nextInt(12) + 1;
            System.out.print("Computer: " + first);
            int second = die.nextInt(12) + 1;
            System.out.println("    User: " + second);
            int distance = Math.abs(first - second);
            System.out.println("The rolls differ by " + distance + ".");

            // work out the message first, then print it once
            String outcome = "Nobody, it was a tie";
            if (distance != 0) {
                if (Math.max(first, second) == first) {
                    outcome = "Computer";
                    ++winsForComputer;
                } else {
                    outcome = "User";
                    ++winsForUser;
                }
            } else {
                ++tiedRounds;
            }
            System.out.println("Round winner: " + outcome);
            System.out.println(rule);
        }

        String summary = "\nThe computer won " + winsForComputer + " round(s).\n";
        summary += "The user won " + winsForUser + " round(s).\n";
        summary += "There were " + tiedRounds + " tie(s).\n";
        System.out.println(summary);

        String champion = "Tie game!";
        if (winsForUser > winsForComputer) {
            champion = "Grand winner: User";
        } else if (winsForUser < winsForComputer) {
            champion = "Grand winner: Computer";
        }
        System.out.println(champion);
    }
}
