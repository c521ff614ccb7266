package dev.runboard.http;

import dev.runboard.database.DatabaseAway;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;

/** Code that makes a response, or throws why it cannot. */
@FunctionalInterface
public interface Answering {
    Response answer() throws IOException;

    /** Turns whatever it throws into a problem for the caller. */
    static Response guarded(Answering answering) {
        try {
            return answering.answer();
        } catch (HttpProblem problem) {
            return problem.response();
        } catch (Refusal refusal) {
            return HttpProblem.of(refusal).response();
        } catch (DatabaseAway away) {
            return new HttpProblem(503, away.getMessage() + " Try again in a moment.").response();
        } catch (IOException e) {
            return new HttpProblem(
                            400, "The request could not be read to its end (" + e.getMessage() + "). Send it again.")
                    .response();
        } catch (RuntimeException | LinkageError e) {
            Notices.LOG.log(System.Logger.Level.ERROR, "Runboard could not answer a request", e);
            return new HttpProblem(
                            500, "Runboard could not answer. The application's log has the cause, under dev.runboard.")
                    .response();
        }
    }
}
