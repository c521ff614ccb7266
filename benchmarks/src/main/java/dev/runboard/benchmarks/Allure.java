package dev.runboard.benchmarks;

import dev.runboard.benchmarks.table.Figure;

/** Allure Report's best figures. They were recorded on a 2-core machine; no benchmark here measures them. */
final class Allure {
    static final Figure RESULT_TO_PAGE = Figure.millis(3_300).noting("Allure, recorded");
    static final Figure FIRST_PAGE = Figure.bytes(1_032_000).noting("Allure, recorded");

    private Allure() {}
}
