/** Seeded test suites, in the forms that Runboard and Allure take. */
@NullMarked
package dev.runboard.benchmarks.suites;

import org.jspecify.annotations.NullMarked;
