package oddsbox;

import java.util.Map;
import java.util.regex.Pattern;

/** Tells the errors that a newer Java would not give. */
final class Newer {
    private Newer() {}

    /** Each version with what javac says of its news, which ends with the line itself. */
    private static final Map<Integer, Pattern> ERRORS = Map.of(
            17, Pattern.compile("\\brecord \\w+ ?[(<]|\\b(case .*|default ?)->|(=|return) ?switch ?\\(|\\bcase [\\w\"']+ ?,|\"\"\""
                    + "|\\binstanceof [\\w.]+ \\w+|\\bsealed (class|interface)|java\\.util\\.random|class RandomGenerator"
                    + "|symbol: +method (formatted|stripIndent|indent|toList|mapMulti)\\("
                    + "|found for next(Int|Long|Double)\\(|method next(Int|Long|Double|Float) in class \\w*Random cannot"),
            21, Pattern.compile("symbol: +method ((get|add|remove)(First|Last)|reversed|(first|last)Entry|clamp|repeat)\\("
                    + "[^\\n]*\\n +location: .*(List|Set|Map|Math|StringBuilder)|class Sequenced\\w+"
                    + "|(patterns|null) in switch|record patterns|instanceof \\w+\\("),
            25, Pattern.compile("symbol: +(variable|class) IO\\b|\\bimport module |(unnamed|implicitly declared) classes"
                    + "|unnamed variables|'_' is a keyword|underscore keyword|flexible constructors|statements before super"));
    private static final Pattern OUTSIDE_A_CLASS = Pattern.compile("class, interface, .*expected");
    private static final Pattern MAIN = Pattern.compile("\\bvoid\\s+main\\s*\\(");
    private static final Pattern CLASS = Pattern.compile("(?m)^\\s*(public |final )*class \\w+");

    /** The version to install for an error that has so many letters of `source` `before` it, or 0 for an error in any. */
    static int versionFor(String error, String source, int before) {
        boolean hasNoClass = OUTSIDE_A_CLASS.matcher(error).find() && MAIN.matcher(source).find()
                && !CLASS.matcher(source.substring(0, before)).find();
        int version = hasNoClass ? 25 : ERRORS.entrySet().stream().filter(it -> it.getValue().matcher(error).find())
                .mapToInt(Map.Entry::getKey).max().orElse(0);
        return version > Runtime.version().feature() ? version : 0;
    }
}
