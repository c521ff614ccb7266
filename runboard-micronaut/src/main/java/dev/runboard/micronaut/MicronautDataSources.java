package dev.runboard.micronaut;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.mount.DataSources;
import io.micronaut.context.BeanContext;
import io.micronaut.context.exceptions.NonUniqueBeanException;
import io.micronaut.core.reflect.ClassUtils;
import io.micronaut.inject.qualifiers.Qualifiers;
import io.micronaut.jdbc.DataSourceResolver;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The bean that is named, or else the only or primary one, without the wrapper that works only inside a transaction. */
record MicronautDataSources(BeanContext context) implements DataSources {
    @Override
    public DataSource find(@Nullable String name) {
        DataSource bean = bean(name).orElseThrow(() -> DataSources.noneChosen(name, names()));
        return ClassUtils.isPresent("io.micronaut.jdbc.DataSourceResolver", context.getClassLoader())
                ? Wrappers.remove(bean, context)
                : bean;
    }

    private Optional<DataSource> bean(@Nullable String name) {
        try {
            return context.findBean(DataSource.class, name == null ? null : Qualifiers.byName(name));
        } catch (NonUniqueBeanException several) {
            return Optional.empty();
        }
    }

    private List<String> names() {
        return context.getBeanDefinitions(DataSource.class).stream()
                .map(bean -> requireNonNullElse(Qualifiers.findName(bean.getDeclaredQualifier()), "(unnamed)"))
                .toList();
    }

    /** Apart, since a host may lack micronaut-jdbc. */
    private static final class Wrappers {
        static DataSource remove(DataSource bean, BeanContext context) {
            DataSource plain = bean;
            for (DataSourceResolver resolver : context.getBeansOfType(DataSourceResolver.class)) {
                plain = resolver.resolve(plain);
            }
            return plain;
        }
    }
}
