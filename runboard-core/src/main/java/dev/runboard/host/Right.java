package dev.runboard.host;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** What a caller may do. */
public enum Right {
    /** Read the catalog and the runs. */
    @JsonProperty("view")
    VIEW,
    /** Start and cancel allowed scenarios. */
    @JsonProperty("run")
    RUN,
    /** Append results from elsewhere. */
    @JsonProperty("publish")
    PUBLISH,
    /** Change or remove what is stored. */
    @JsonProperty("manage")
    MANAGE;

    /** Its name in settings and messages. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
