package dev.runboard.eventmodel.merge;

import dev.runboard.model.BoundTest.Seen;
import dev.runboard.model.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A specification, and what it did when it last passed.
 *
 * @param pending why it is switched off, if it is
 * @param acts for each test that has the identity, what it touched while acting, in order
 * @param whole it has passed, and all that it touched was kept
 */
public record Observed(
        String identity, String name, @Nullable String pending, List<List<Seen>> acts, boolean whole) {
    public Observed {
        Required.field("identity", identity);
        Required.field("name", name);
        acts = Required.list("acts", acts);
    }
}
