package dev.runboard.system.spring;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.function.Supplier;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.security.web.csrf.CsrfTokenRequestHandler;
import org.springframework.security.web.csrf.XorCsrfTokenRequestAttributeHandler;

/** Behaves as Spring Security 7's {@code csrf.spa()}: a header holds the raw token, and a form field the masked one. */
final class SinglePageCsrf implements CsrfTokenRequestHandler {
    private final CsrfTokenRequestHandler masking = new XorCsrfTokenRequestAttributeHandler();

    @Override
    public void handle(HttpServletRequest request, HttpServletResponse response, Supplier<CsrfToken> token) {
        masking.handle(request, response, token);
    }

    @Override
    public String resolveCsrfTokenValue(HttpServletRequest request, CsrfToken token) {
        String raw = request.getHeader(token.getHeaderName());
        return raw != null ? raw : masking.resolveCsrfTokenValue(request, token);
    }
}
