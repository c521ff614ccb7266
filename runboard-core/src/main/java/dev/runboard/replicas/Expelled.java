package dev.runboard.replicas;

import java.io.IOException;

/** A write was refused, because the others have declared this replica dead and taken over what it held. */
public final class Expelled extends IOException {
    private static final long serialVersionUID = 1;

    Expelled(String name) {
        super("The replica \"" + name + "\" was silent for so long that another has taken over its work. Try again.");
    }
}
