package math130.dice;

import java.util.EnumMap;
import java.util.Map;

public class DiceGame {
    private static final int ROUNDS = 25;

    public static void main(String[] args) {
        Die computerDie = new Die(12);
        Die userDie = new Die(12);
        Map<Outcome, Integer> tally = new EnumMap<>(Outcome.class);
        for (Outcome o : Outcome.values()) {
            tally.put(o, 0);
        }
        for (int n = 1; n <= ROUNDS; n++) {
            computerDie.roll();
            userDie.roll();
            Outcome result = Outcome.of(computerDie.face(), userDie.face());
            tally.merge(result, 1, Integer::sum);
            System.out.println("[round " + n + "/" + ROUNDS + "]");
            System.out.println("  computer -> " + computerDie);
            System.out.println("  user     -> " + userDie);
            System.out.println("  margin   -> " + Math.abs(computerDie.face() - userDie.face()));
            System.out.println("  outcome  -> " + result);
        }
        System.out.println("[summary]");
        tally.forEach((o, k) -> System.out.printf("  %s: %d (%.1f%%)%n", o, k, 100.0 * k / ROUNDS));
        Outcome overall = Outcome.of(tally.get(Outcome.COMPUTER_WINS), tally.get(Outcome.USER_WINS));
        System.out.println(overall == Outcome.DRAW ? "Tie game!" : "Match result: " + overall);
    }
}
