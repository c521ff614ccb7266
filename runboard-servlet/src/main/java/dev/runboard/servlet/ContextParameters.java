package dev.runboard.servlet;

import dev.runboard.host.Configuration;
import jakarta.servlet.ServletContext;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A web application's context parameters, as core reads them. */
record ContextParameters(ServletContext context) implements Configuration {
    @Override
    public @Nullable String text(String key) {
        return context.getInitParameter(key);
    }

    @Override
    public List<String> keys() {
        return Collections.list(context.getInitParameterNames());
    }
}
