package oddsbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Shuffles a list of n items by one draw, which picks one of n orders. Among those, each item comes
 * to each place once, so whichever place a program reads, the draw chooses what it finds there.
 */
final class Shuffles {
    /** The order in which the items were first seen. Sorting by it makes a shuffle independent of earlier ones. */
    private final Map<Object, Integer> ranks = new HashMap<>();

    <T> void shuffle(List<T> list) {
        int size = list.size();
        if (size < 2) {
            return;
        }
        List<Integer> offsets = new ArrayList<>();
        for (T item : list) {
            ranks.putIfAbsent(item, ranks.size());
            offsets.add(offsets.size());
        }
        Collections.shuffle(offsets.subList(1, size), new Random(size));
        List<T> items = new ArrayList<>(list);
        items.sort(Comparator.comparing(ranks::get));
        int first = Chance.STEERED.nextInt(size);
        for (int place = 0; place < size; place++) {
            list.set(place, items.get((first + offsets.get(place)) % size));
        }
    }
}
