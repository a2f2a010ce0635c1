package highground.table;

/** Where a table's history is kept safe. */
@FunctionalInterface
public interface Journal {
    /** Called after every command, undo and redo. It returns at once, and never throws. */
    void keep(History history);
}
