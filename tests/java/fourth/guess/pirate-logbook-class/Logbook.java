// Remembers the guesses made in one game.
public class Logbook {
    private int[] entries = new int[5];
    private int size = 0;

    public void add(int number) {
        entries[size] = number;
        size++;
    }

    public boolean has(int number) {
        for (int i = 0; i < size; i++) {
            if (entries[i] == number) {
                return true;
            }
        }
        return false;
    }

    public int roomLeft() {
        return entries.length - size;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < size; i++) {
            text.append("(").append(entries[i]).append(") ");
        }
        return text.toString();
    }
}
