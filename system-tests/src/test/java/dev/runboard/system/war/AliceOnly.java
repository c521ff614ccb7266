package dev.runboard.system.war;

import dev.runboard.host.Authorizer;
import dev.runboard.host.Caller;
import dev.runboard.host.Right;

/** A WAR's authorizer. */
public final class AliceOnly implements Authorizer {
    @Override
    public boolean allows(Caller caller, Right right) {
        return "alice".equals(caller.header("Visitor"));
    }
}
