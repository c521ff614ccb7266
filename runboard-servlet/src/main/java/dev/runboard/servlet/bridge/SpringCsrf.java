package dev.runboard.servlet.bridge;

import static java.util.Objects.requireNonNullElse;

import jakarta.servlet.ServletRequest;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import org.jspecify.annotations.Nullable;

/** Spring Security's CSRF token, reached by reflection so that no host needs Spring on its class path. */
final class SpringCsrf {
    private static final String TYPE = "org.springframework.security.web.csrf.CsrfToken";
    private static final String COOKIE_REPOSITORY_HEADER = "X-XSRF-TOKEN";

    private SpringCsrf() {}

    /** Null where the host has no CSRF filter. */
    static @Nullable String read(ServletRequest request, String getter) {
        Object token = request.getAttribute(TYPE);
        if (token == null) {
            return null;
        }
        try {
            return (String) Class.forName(TYPE, false, token.getClass().getClassLoader())
                    .getMethod(getter)
                    .invoke(token);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The host's CSRF token cannot be read", e);
        }
    }

    /**
     * The page has the masked token that a form would get. A host that is set up for a single-page application takes
     * that one only as a form field, and in the header only its cookie's raw value. So the masked token is shown to
     * the host as the field, which every set-up accepts; the host still checks it.
     */
    static HttpServletRequest asFormField(HttpServletRequest request) {
        String sent = request.getHeader(COOKIE_REPOSITORY_HEADER);
        if (sent == null || requireNonNullElse(request.getHeader("Cookie"), "").contains("=" + sent)) {
            return request;
        }
        return new HttpServletRequestWrapper(request) {
            @Override
            public @Nullable String getHeader(String name) {
                return name.equalsIgnoreCase(COOKIE_REPOSITORY_HEADER) && read(this, "getParameterName") != null
                        ? null
                        : super.getHeader(name);
            }

            @Override
            public @Nullable String getParameter(String name) {
                return name.equals(read(this, "getParameterName")) ? sent : super.getParameter(name);
            }
        };
    }
}
