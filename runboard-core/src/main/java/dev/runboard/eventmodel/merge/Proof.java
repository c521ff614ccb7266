package dev.runboard.eventmodel.merge;

import dev.runboard.model.Checkout;
import dev.runboard.runs.Suite;
import org.jspecify.annotations.Nullable;

/**
 * A specification as a run must have it to count for its slice.
 *
 * @param repository that of the source that names it
 * @param suite the source in which the test itself named the slice; absent if only a document names it
 * @param written false for a title that stands for no test yet
 */
public record Proof(
        String identity,
        @Nullable String repository,
        @Nullable String suite,
        boolean pending,
        boolean written) {

    public boolean bound() {
        return suite != null;
    }

    /** Whether a run of this checkout can prove it. Where either side names no repository, it may. */
    public boolean joins(@Nullable Checkout checkout) {
        return joins(repository, checkout);
    }

    public static boolean joins(@Nullable String repository, @Nullable Checkout checkout) {
        String other = repositoryOf(checkout);
        return repository == null || other == null || repository.equalsIgnoreCase(other);
    }

    public static @Nullable String repositoryOf(@Nullable Checkout checkout) {
        return Suite.of(checkout, "").repository();
    }

    /** The identity of a row's parameterized test or factory; any other identity as it is. */
    public static String withoutRows(String identity) {
        int end = identity.length();
        while (end > 0 && identity.charAt(end - 1) == ']') {
            int open = end - 2;
            while (open >= 0 && Character.isDigit(identity.charAt(open))) {
                open--;
            }
            if (open < 1 || open == end - 2 || identity.charAt(open) != '[') {
                break;
            }
            end = open;
        }
        return identity.substring(0, end);
    }
}
