package dev.runboard.servlet.spring;

import dev.runboard.mount.DataSources;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.BeanFactoryUtils;
import org.springframework.context.ApplicationContext;

/** The bean that is named, or else the only or primary one. */
record SpringDataSources(ApplicationContext context) implements DataSources {
    @Override
    public DataSource find(@Nullable String name) {
        DataSource found =
                name == null ? context.getBeanProvider(DataSource.class).getIfUnique() : named(name);
        if (found == null) {
            throw DataSources.noneChosen(
                    name, List.of(BeanFactoryUtils.beanNamesForTypeIncludingAncestors(context, DataSource.class)));
        }
        return found;
    }

    private @Nullable DataSource named(String name) {
        return context.containsBean(name) && context.isTypeMatch(name, DataSource.class)
                ? context.getBean(name, DataSource.class)
                : null;
    }
}
