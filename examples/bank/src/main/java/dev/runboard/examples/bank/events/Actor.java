package dev.runboard.examples.bank.events;

/** Who the current thread acts for. No event is stored without one, much as a secured service needs a user. */
public final class Actor implements AutoCloseable {
    private static final ThreadLocal<String> NAME = new ThreadLocal<>();

    private Actor() {}

    /** Acts under this name until closed. */
    public static Actor signIn(String name) {
        NAME.set(name);
        return new Actor();
    }

    static String current() {
        String name = NAME.get();
        if (name == null) {
            throw new IllegalStateException("No one is signed in on this thread. Call Actor.signIn first.");
        }
        return name;
    }

    @Override
    public void close() {
        NAME.remove();
    }
}
