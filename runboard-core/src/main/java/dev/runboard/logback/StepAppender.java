package dev.runboard.logback;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.IThrowableProxy;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.UnsynchronizedAppenderBase;
import dev.runboard.capture.CurrentStep;

/**
 * Records a log line under the step that the logging thread works for, also through {@code Progress.carry}. On any other
 * thread it costs one look-up and allocates nothing. It must run on the thread that logs, so do not put it behind an
 * {@code AsyncAppender}.
 */
public class StepAppender extends UnsynchronizedAppenderBase<ILoggingEvent> {
    private static final String RUNBOARDS_OWN = "dev.runboard";

    /** For {@code logback.xml}. */
    public StepAppender() {}

    /** The base class applies filters and catches exceptions, but in some versions at the price of a thread-local. */
    @Override
    public void doAppend(ILoggingEvent event) {
        if (CurrentStep.find() != null && !RUNBOARDS_OWN.equals(event.getLoggerName())) {
            super.doAppend(event);
        }
    }

    @Override
    protected void append(ILoggingEvent event) {
        // The thread works for no step meanwhile, so an argument that logs when it is printed does not come back here.
        CurrentStep step = CurrentStep.swap(null);
        try {
            if (step != null) {
                step.logged(event.getLevel().toString(), event.getLoggerName(), () -> textOf(event));
            }
        } finally {
            CurrentStep.swap(step);
        }
    }

    private static String textOf(ILoggingEvent event) {
        IThrowableProxy thrown = event.getThrowableProxy();
        return event.getFormattedMessage()
                + (thrown == null
                        ? ""
                        : "\n" + ThrowableProxyUtil.asString(thrown).stripTrailing());
    }
}
