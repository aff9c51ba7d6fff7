package oddsbox;

/** How much oddsbox is told of a run. check/run/program.rs says what each adds. */
enum Detail {
    PLAIN,
    TURNS,
    TRACED
}
