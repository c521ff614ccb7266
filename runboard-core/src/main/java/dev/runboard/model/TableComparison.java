package dev.runboard.model;

import java.util.List;

/**
 * Expected rows beside actual ones.
 *
 * @param omittedRows how many rows were compared but left out to bound the size
 */
public record TableComparison(List<String> columns, List<TableRow> rows, int omittedRows) {
    public TableComparison {
        columns = Required.list("columns", columns);
        rows = Required.list("rows", rows);
    }
}
