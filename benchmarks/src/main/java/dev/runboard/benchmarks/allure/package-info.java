/** Installs Allure Report, runs it on loopback, and times its pages. */
@NullMarked
package dev.runboard.benchmarks.allure;

import org.jspecify.annotations.NullMarked;
