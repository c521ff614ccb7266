package dev.runboard.worker;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.runboard.model.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** From the runner to a worker, which carries orders out one after another. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Order.Discover.class, name = "discover"),
    @JsonSubTypes.Type(value = Order.WarmUp.class, name = "warmUp"),
    @JsonSubTypes.Type(value = Order.Execute.class, name = "execute")
})
public sealed interface Order {
    /** Runs no test and publishes nothing. Ends in {@link Reply.Discovered} or {@link Reply.Refused}. */
    record Discover(TestScope scope) implements Order {}

    /**
     * Loads what a first run would, and runs none of the project's tests. Ends in {@link Reply.WarmedUp}.
     *
     * @param url a board, which is asked {@code api/ping} and nothing else
     */
    record WarmUp(@Nullable String url) implements Order {}

    /**
     * Runs tests in a lane of a run that the board has opened, and leaves the run unsealed. Ends in {@link Reply.Done}
     * or {@link Reply.Refused}.
     *
     * @param url the board's mount address
     * @param all every test of the scope, as Surefire would run them
     * @param identities otherwise these, which must all be this module's
     * @param addresses those of the tests meant, or of the tests whose rows are meant. They spare a fresh worker the
     *     discovery of everything else; a scenario from {@link Reply.Done#scenarios} cannot be found without them
     */
    record Execute(
            TestScope scope,
            String run,
            String url,
            @Nullable String token,
            boolean all,
            List<String> identities,
            Map<String, List<String>> addresses)
            implements Order {
        public Execute {
            Required.field("scope", scope);
            Required.field("run", run);
            Required.field("url", url);
            identities = Required.list("identities", identities);
            addresses = Map.copyOf(requireNonNullElse(addresses, Map.of()));
        }

        /** Leaves the token out. */
        @Override
        public String toString() {
            return "Execute[run=" + run + ", url=" + url + "]";
        }
    }
}
