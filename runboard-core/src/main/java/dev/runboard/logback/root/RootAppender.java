package dev.runboard.logback.root;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.LoggerContextListener;
import ch.qos.logback.core.Appender;
import dev.runboard.logback.StepAppender;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The appender that {@code runboard.logback} puts on the root logger, where it stays through a reload of the configuration. */
final class RootAppender extends StepAppender implements LoggerContextListener {
    private final Logger root;

    private RootAppender(Logger root) {
        this.root = root;
    }

    /** Returns what takes it off again; null if SLF4J leads elsewhere than to Logback. */
    static @Nullable Runnable install() {
        if (!(LoggerFactory.getILoggerFactory() instanceof LoggerContext context)) {
            return null;
        }
        RootAppender appender = new RootAppender(context.getLogger(Logger.ROOT_LOGGER_NAME));
        appender.setName("runboard-steps");
        appender.setContext(context);
        appender.onReset(context);
        context.addListener(appender);
        return () -> {
            context.removeListener(appender);
            appender.root.detachAppender(appender);
            appender.stop();
        };
    }

    /** The configuration may have one too, and so may another application in this JVM. Only one of them records. */
    @Override
    protected void append(ILoggingEvent event) {
        Appender<?> first = null;
        for (Iterator<Appender<ILoggingEvent>> all = root.iteratorForAppenders(); all.hasNext(); ) {
            Appender<?> each = all.next();
            if (each instanceof RootAppender) {
                first = first == null ? each : first;
            } else if (each instanceof StepAppender) {
                return;
            }
        }
        if (equals(first)) {
            super.append(event);
        }
    }

    @Override
    public boolean isResetResistant() {
        return true;
    }

    @Override
    public void onReset(LoggerContext context) {
        start();
        root.addAppender(this);
    }

    @Override
    public void onStart(LoggerContext context) {}

    @Override
    public void onStop(LoggerContext context) {}

    @Override
    public void onLevelChange(Logger logger, Level level) {}
}
