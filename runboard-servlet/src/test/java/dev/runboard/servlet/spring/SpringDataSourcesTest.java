package dev.runboard.servlet.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.context.support.GenericApplicationContext;

class SpringDataSourcesTest {
    private final GenericApplicationContext context = new GenericApplicationContext();
    private final SpringDataSources sources = new SpringDataSources(context);

    private DataSource bean(String name, boolean primary) {
        DataSource neverOpened = (DataSource) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {DataSource.class},
                (self, method, arguments) -> method.invoke(name, arguments));
        context.registerBean(name, DataSource.class, () -> neverOpened, definition -> definition.setPrimary(primary));
        return neverOpened;
    }

    @Test
    void thePrimaryOneIsTakenUnlessAnotherIsNamed() {
        DataSource orders = bean("orders", true);
        DataSource reports = bean("reports", false);
        context.refresh();

        assertThat(sources.find(null)).isSameAs(orders);
        assertThat(sources.find("reports")).isSameAs(reports);
    }

    @Test
    void severalOrAWrongNameGetAnErrorThatListsThem() {
        bean("orders", false);
        bean("reports", false);
        context.refresh();

        assertThatThrownBy(() -> sources.find(null))
                .hasMessageContainingAll("several DataSources", "[orders, reports]");
        assertThatThrownBy(() -> sources.find("order"))
                .hasMessageContainingAll("no DataSource named order.", "[orders, reports]");
    }
}
