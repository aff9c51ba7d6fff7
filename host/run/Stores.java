package oddsbox;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The arrays and collections that a traced run has used, and what they hold. */
public final class Stores {
    private static final int MOST_STORES = 100;
    private static final int MOST_ITEMS = 100;
    private static final Set<String> UNUSED = Set.of("", "0", "false");

    private final List<Object> used = new ArrayList<>();

    Stores() {}

    public static <T> T use(T store) {
        Run run = Run.current();
        if (run.detail == Detail.TRACED && store != null) {
            List<Object> used = run.stores.used;
            used.removeIf(other -> other == store);
            used.add(store);
            used.subList(0, Math.max(0, used.size() - MOST_STORES)).clear();
        }
        return store;
    }

    List<Object> contents() {
        List<Object> contents = new ArrayList<>();
        for (Object store : List.copyOf(used)) {
            Object array = store instanceof Map ? ((Map<?, ?>) store).entrySet().toArray()
                    : store instanceof Collection ? ((Collection<?>) store).toArray() : store;
            List<Object> items = new ArrayList<>();
            for (int index = 0; index < Array.getLength(array) && items.size() < MOST_ITEMS; index++) {
                String text = textOf(Array.get(array, index), true);
                if (!UNUSED.contains(text)) {
                    items.add(List.of(index, text));
                }
            }
            contents.add(Map.of("is_array", array == store || store instanceof List, "items", items));
        }
        return contents;
    }

    /** By its fields, because to call the program's own {@code toString} could change the run. */
    private static String textOf(Object item, boolean withFields) {
        if (item instanceof Number || item instanceof String || item instanceof Boolean || item instanceof Character) {
            return item.toString();
        } else if (item instanceof Map.Entry) {
            Map.Entry<?, ?> entry = (Map.Entry<?, ?>) item;
            return textOf(entry.getKey(), false) + " " + textOf(entry.getValue(), false);
        }
        StringBuilder text = new StringBuilder();
        if (item != null && withFields && Runner.FILES.containsKey(item.getClass().getName())) {
            for (Field field : item.getClass().getDeclaredFields()) {
                try {
                    field.setAccessible(true);
                    text.append(textOf(field.get(item), false)).append(' ');
                } catch (IllegalAccessException never) {
                    throw new IllegalStateException(never);
                }
            }
        }
        return text.toString();
    }
}
