package oddsbox;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Has javac judge the sources as they are, and then compiles a copy whose calls come to us. */
final class Compilation {
    private Compilation() {}

    static Object of(Javac javac, Allowed allowed, List<Source> sources) throws IOException {
        JavacTask task = javac.task(sources);
        Iterable<? extends CompilationUnitTree> units = task.parse();
        List<Object> errors = javac.errors;
        if (errors.isEmpty()) {
            task.analyze();
        }
        Survey survey = new Survey(task);
        if (errors.isEmpty()) {
            List<Source> copies = new ArrayList<>();
            for (CompilationUnitTree unit : units) {
                survey.scan(new TreePath(unit), null);
                Source source = sources.get(copies.size());
                copies.add(new Source(source.getName(), new Redirection(task, unit, survey.loopTrees).applyTo(source.text)));
            }
            if (survey.uses.isEmpty() && !javac.task(copies).call()) {
                survey.uses.add("Java in a way that oddsbox cannot steer");
            }
            survey.uses.addAll(allowed.beyond(javac.classFiles));
        }
        return Map.of("source", survey.findings(errors), "classes", survey.uses.isEmpty() ? javac.classes : List.of());
    }
}
