package dev.runboard.wire;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;
import java.util.regex.Pattern;

/** A list of a comparison. Each failure of the head is in just one of the first three; others may overlap. */
public enum Section {
    /** Also a test that the base lacks or skipped. */
    @JsonProperty("newlyFailing")
    NEWLY_FAILING,
    @JsonProperty("stillFailing")
    STILL_FAILING,
    /** It fails, and no run that was looked at says how it did before. */
    @JsonProperty("noEarlierResult")
    NO_EARLIER_RESULT,
    /** It failed, and now passes at its first attempt. */
    @JsonProperty("fixed")
    FIXED,
    /** It failed, and is now skipped, missing or without a result. */
    @JsonProperty("unverified")
    UNVERIFIED,
    @JsonProperty("passedOnRetry")
    PASSED_ON_RETRY,
    @JsonProperty("slower")
    SLOWER,
    @JsonProperty("added")
    ADDED,
    @JsonProperty("removed")
    REMOVED,
    /** It passed or failed, and the head skipped it, left it out or did not reach it. */
    @JsonProperty("notRun")
    NOT_RUN;

    /** As JSON has it. */
    public String key() {
        return Pattern.compile("_(.)")
                .matcher(name().toLowerCase(Locale.ROOT))
                .replaceAll(start -> start.group(1).toUpperCase(Locale.ROOT));
    }
}
