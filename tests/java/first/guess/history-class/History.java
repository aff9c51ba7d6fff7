package edu.intro.game;

import java.util.StringJoiner;

public class History {
    private final int[] items = new int[5];
    private int count = 0;

    public void add(int item) {
        items[count] = item;
        count++;
    }

    public int room() {
        return items.length - count;
    }

    public boolean has(int item) {
        for (int i = 0; i < count; i++)
            if (items[i] == item)
                return true;
        return false;
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ").setEmptyValue("none yet");
        for (int k = 0; k < count; k++)
            text.add(String.valueOf(items[k]));
        return text.toString();
    }
}
