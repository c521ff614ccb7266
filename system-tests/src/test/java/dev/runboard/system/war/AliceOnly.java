package dev.runboard.system.war;

import dev.runboard.access.Authorizer;
import dev.runboard.access.Caller;
import dev.runboard.access.Right;

/** A WAR's authorizer. */
public final class AliceOnly implements Authorizer {
    @Override
    public boolean allows(Caller caller, Right right) {
        return "alice".equals(caller.header("Visitor"));
    }
}
