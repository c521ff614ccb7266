package dev.runboard.queue;

import dev.runboard.model.Required;
import dev.runboard.wire.StartRequest;
import org.jspecify.annotations.Nullable;

/**
 * A run's place in line, as every replica sees it.
 *
 * @param holder the id of the replica that has its work in memory; absent if that has stopped or died
 * @param lastHolder the name of the replica that last spoke for it; absent with the file store
 * @param cancelReason a stored command, which the holder obeys
 */
record Place(
        String run,
        long order,
        Terms terms,
        Phase phase,
        Needs needs,
        @Nullable String holder,
        @Nullable String lastHolder,
        @Nullable String cancelReason) {

    enum Phase {
        /** The place is taken before the run is opened, so that no live run is without one. */
        OPENING,
        WAITING,
        /** It has claimed a slot. Whatever its log says, no other holder will start it. */
        EXECUTING,
        /** Its slot is free, and its seal is still to be stored. */
        OVER
    }

    /**
     * What it was queued with.
     *
     * @param outside it runs beside the queue, and takes no slot
     * @param tied the closing of a page cancels it
     * @param runner the id of the resident runner that is to execute it
     * @param version the release that it expects
     * @param obstacle why no other holder can take it up
     */
    record Terms(
            boolean outside,
            boolean tied,
            @Nullable String runner,
            @Nullable String version,
            @Nullable String obstacle) {

        static Terms of(Comeback comeback, boolean outside, boolean tied) {
            StartRequest request = comeback.request();
            return request == null
                    ? new Terms(outside, tied, null, null, comeback.obstacle())
                    : new Terms(outside, tied, request.runner(), request.version(), null);
        }

        Terms untied() {
            return new Terms(outside, false, runner, version, obstacle);
        }

        Terms hinderedBy(String why) {
            return new Terms(outside, tied, runner, version, why);
        }
    }

    /**
     * What its holder says that it needs besides a slot. Each text completes "waits for …".
     *
     * @param prepared whether the holder has its work
     * @param aside what it waits for while others go ahead
     * @param inLine what it waits for while those behind it wait too
     */
    record Needs(
            boolean prepared,
            @Nullable String aside,
            @Nullable String inLine) {
        static final Needs UNPREPARED = new Needs(false, null, "the application to be ready");
    }

    Place {
        Required.field("run", run);
        Required.field("terms", terms);
        Required.field("phase", phase);
        Required.field("needs", needs);
    }

    boolean waiting() {
        return (phase == Phase.OPENING || phase == Phase.WAITING) && cancelReason == null;
    }

    boolean executing() {
        return phase == Phase.EXECUTING;
    }

    boolean cancellable() {
        return phase != Phase.OVER && cancelReason == null;
    }

    /** Whether a new holder could execute it, and would not just have to end it. */
    boolean resumable() {
        return phase == Phase.WAITING && cancelReason == null && terms.obstacle() == null;
    }

    boolean isHeldBy(String replica) {
        return replica.equals(holder);
    }

    Place on(Terms others) {
        return new Place(run, order, others, phase, needs, holder, lastHolder, cancelReason);
    }

    Place in(Phase next) {
        return new Place(run, order, terms, next, needs, holder, lastHolder, cancelReason);
    }

    Place needing(Needs now, @Nullable String saysWho) {
        return new Place(run, order, terms, phase, now, holder, saysWho, cancelReason);
    }

    /** A new holder has yet to prepare it. */
    Place passedTo(@Nullable String replica) {
        return new Place(run, order, terms, phase, Needs.UNPREPARED, replica, lastHolder, cancelReason);
    }

    /** The first reason stands. */
    Place cancelled(String reason) {
        return cancellable() ? new Place(run, order, terms, phase, needs, holder, lastHolder, reason) : this;
    }
}
