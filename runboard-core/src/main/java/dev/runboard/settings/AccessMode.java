package dev.runboard.settings;

/** Who gets in. */
public enum AccessMode {
    /** Holders of this application's token. */
    TOKEN,
    /** Whom the host's roles or authorizer allow. */
    HOST,
    /** Anybody on this machine who comes by no proxy. */
    LOCAL
}
