public class DiceGame {
    public static void main(String[] args) {
        Die computerDie = new Die(12);
        Die userDie = new Die(12);
        int computerPoints = 0;
        int userPoints = 0;
        int tiedRounds = 0;

        for (int n = 1; n < 26; n++) {
            computerDie.roll();
            userDie.roll();
            System.out.println("*** ROUND " + n + " ***");
            System.out.println("The computer's die landed on " + computerDie.getValue());
            System.out.println("Your die landed on " + userDie.getValue());
            System.out.println("They are " + Math.abs(userDie.getValue() - computerDie.getValue()) + " apart");
            if (computerDie.getValue() > userDie.getValue()) {
                computerPoints++;
                System.out.println("Point goes to the computer");
            } else if (computerDie.getValue() < userDie.getValue()) {
                userPoints++;
                System.out.println("Point goes to you");
            } else {
                tiedRounds++;
                System.out.println("Tied, nobody gets the point");
            }
        }

        System.out.println("*** RESULTS ***");
        System.out.println("You won " + userPoints + " rounds, the computer won " + computerPoints
                + " rounds and " + tiedRounds + " were tied.");
        if (computerPoints > userPoints)
            System.out.println("The computer is the champion!");
        else if (computerPoints < userPoints)
            System.out.println("You are the champion!");
        else
            System.out.println("Tie game! There is no champion today.");
    }
}
