package oddsbox;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Changes to one source's text, made from the outside in. Every line keeps its number. */
final class Edits {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    /** By position: what closes there, what then opens, and where the text goes on. */
    private final Map<Integer, String> closing = new HashMap<>();
    private final Map<Integer, String> opening = new HashMap<>();
    private final TreeMap<Integer, Integer> cuts = new TreeMap<>();
    private final Set<Integer> places = new TreeSet<>();

    Edits(CompilationUnitTree unit, SourcePositions positions) {
        this.unit = unit;
        this.positions = positions;
    }

    /** javac adds trees of its own, such as a default constructor. */
    boolean isWritten(Tree tree) {
        return start(tree) >= 0 && end(tree) > start(tree);
    }

    void wrap(String before, Tree first, Tree last, String after) {
        if (isWritten(first) && isWritten(last) && !isCut(start(first))) {
            open(start(first), before);
            closing.merge(end(last), after, (outer, inner) -> inner + outer);
            places.add(end(last));
        }
    }

    void wrap(String function, Tree tree) {
        wrap(function + "(", tree, tree, ")");
    }

    void replace(Tree tree, String text) {
        if (isWritten(tree) && !isCut(start(tree))) {
            open(start(tree), text);
            cuts.put(start(tree), end(tree));
        }
    }

    /** For a call that has none. */
    void addArgument(Tree call, String text) {
        if (isWritten(call) && !isCut(end(call) - 1)) {
            open(end(call) - 1, text);
        }
    }

    String applyTo(String text) {
        StringBuilder edited = new StringBuilder();
        int done = 0;
        for (int place : places) {
            edited.append(text, done, place).append(closing.getOrDefault(place, "")).append(opening.getOrDefault(place, ""));
            done = cuts.getOrDefault(place, place);
            edited.append(text.substring(place, done).replaceAll("[^\r\n]", ""));
        }
        return edited.append(text, done, text.length()).toString();
    }

    private void open(int place, String text) {
        opening.merge(place, text, String::concat);
        places.add(place);
    }

    private boolean isCut(int place) {
        Map.Entry<Integer, Integer> cut = cuts.floorEntry(place);
        return cut != null && place < cut.getValue();
    }

    private int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }
}
