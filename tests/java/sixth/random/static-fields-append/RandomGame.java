import javax.swing.*;
import java.io.*;
import java.util.*;

public class RandomGame {
	static String userName;
	static int userScore;
	static int compScore;
	static File board = new File("points.txt");

	public static void main(String[] args) throws IOException {
		showRules();
		userName = JOptionPane.showInputDialog("Type in your name");
		int start;
		do {
			start = JOptionPane.showConfirmDialog(null, "Ready to play " + userName + "?", "Start", JOptionPane.YES_NO_OPTION);
		} while (start != 0);

		boolean playing = true;
		while (playing) {
			newGame();
			int turnsDone = 0;
			while (turnsDone < 10 && wantsTurn(turnsDone + 1)) {
				turnsDone++;
				takeTurn(turnsDone);
			}
			if (turnsDone < 10) {
				int bonus = compScore * 15 / 100;
				compScore = compScore + bonus;
				save("Bonus\t|\t0\t|\t" + bonus, true);
				JOptionPane.showMessageDialog(null, "You stopped early so the computer gets " + bonus + " bonus points.");
			}
			showResults();
			playing = JOptionPane.showConfirmDialog(null, "Want to play again?", "Again", JOptionPane.YES_NO_OPTION) == 0;
		}
	}

	static void showRules() {
		String rules = "HOW IT WORKS\n";
		rules += "You and the computer both get random points (0-100) for up to 10 turns.\n";
		rules += "Quitting early gives the computer 15% extra.\n";
		rules += "Whoever has more at the end is the winner.";
		JOptionPane.showMessageDialog(null, rules);
	}

	static void newGame() throws IOException {
		userScore = 0;
		compScore = 0;
		save("Turn\t|\t" + userName + "\t|\tComputer", false);
		save("________________________________________", true);
	}

	static boolean wantsTurn(int n) {
		String text = "Turn " + n + "\n" + userName + "'s total: " + userScore + "\nComputer's total: " + compScore;
		return JOptionPane.showConfirmDialog(null, text + "\nContinue playing?", "Your move", JOptionPane.YES_NO_OPTION) == 0;
	}

	static void takeTurn(int n) throws IOException {
		Random gen = new Random();
		int a = gen.nextInt(101);
		int b = gen.nextInt(101);
		userScore = userScore + a;
		compScore = compScore + b;
		JOptionPane.showMessageDialog(null, "Points this turn\n" + userName + ": " + a + "\nComputer: " + b);
		save(n + "\t|\t" + a + "\t|\t" + b, true);
	}

	//append = false starts the file over
	static void save(String line, boolean append) throws IOException {
		FileWriter fw = new FileWriter(board, append);
		fw.write(line + "\n");
		fw.close();
	}

	static void showResults() throws IOException {
		String result = "Tie game, nobody wins.";
		if (userScore > compScore)
			result = "Congratulations " + userName + ", you won!";
		if (userScore < compScore)
			result = "Sorry, the computer won.";
		Scanner reader = new Scanner(board);
		while (reader.hasNextLine())
			result = result + "\n" + reader.nextLine();
		reader.close();
		JOptionPane.showMessageDialog(null, result, "Results", JOptionPane.PLAIN_MESSAGE);
	}
}
