package dev.runboard.host;

/**
 * Hears when a run ends or a publish fails, for example to tell a chat room. Give one as a Spring or Micronaut bean, in
 * {@code META-INF/services}, or to the builder.
 *
 * <p>Each listener is called on a thread of its own, in order, once for each ending: a run that a late fork brings back
 * to life ends again. It hears nothing of runs from before the application started. What it throws is logged. While it
 * does not return, up to 1,000 notifications wait for it, and further ones are dropped; nothing else is held up.
 *
 * <p>Of several replicas, only the coordinator calls its listeners, also for runs that ended while there was none.
 */
@FunctionalInterface
public interface NotificationListener {
    void onNotification(Notification notification) throws Exception;
}
