package dev.runboard.runners;

/** Why a runner does not list a test. Only the first says anything of the code. */
enum Lack {
    REMOVED,
    /** The runner has only a part of the suite. */
    OUT_OF_ITS_PART,
    INTEGRATION_TEST,
    /** Discovery finds a factory, and not the scenarios that it makes. */
    PERHAPS_UNMADE
}
