package math130.dice;

public enum Outcome {
    COMPUTER_WINS, USER_WINS, DRAW;

    static Outcome of(int computer, int user) {
        if (computer == user) {
            return DRAW;
        }
        return computer > user ? COMPUTER_WINS : USER_WINS;
    }
}
