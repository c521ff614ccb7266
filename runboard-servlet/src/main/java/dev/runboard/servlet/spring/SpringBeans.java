package dev.runboard.servlet.spring;

import dev.runboard.capture.Frameworks;
import dev.runboard.eventmodel.declared.HostBeans;
import java.lang.reflect.Method;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.aop.framework.autoproxy.AutoProxyUtils;
import org.springframework.aop.support.AopUtils;
import org.springframework.beans.BeansException;
import org.springframework.beans.factory.config.BeanDefinition;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.beans.factory.support.RootBeanDefinition;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;

/** Reads a context's beans from their definitions, and creates none of them. */
final class SpringBeans {
    private final ConfigurableListableBeanFactory factory;
    private final Set<Class<?>> classes = new LinkedHashSet<>();
    private final Set<HostBeans.Listener> listeners = new LinkedHashSet<>();

    private SpringBeans(ConfigurableListableBeanFactory factory) {
        this.factory = factory;
    }

    static HostBeans of(ApplicationContext context) {
        if (!(context instanceof ConfigurableApplicationContext configurable)) {
            return HostBeans.NONE;
        }
        var beans = new SpringBeans(configurable.getBeanFactory());
        for (String name : context.getBeanNamesForType(Object.class, true, false)) {
            try {
                beans.read(name);
            } catch (BeansException | IllegalStateException | LinkageError | TypeNotPresentException unreadable) {
                // Spring cannot look into such a bean either, so it has no listeners.
            }
        }
        return new HostBeans(beans.classes, beans.listeners);
    }

    private void read(String name) {
        BeanDefinition definition = factory.containsBeanDefinition(name) ? factory.getMergedBeanDefinition(name) : null;
        Class<?> type = targetClass(name, definition);
        if (type == null) {
            return;
        }
        if (classes.add(type) && !Frameworks.own(type)) {
            listeners.addAll(SpringListeners.methodsOf(type));
        }
        if (ApplicationListener.class.isAssignableFrom(type)) {
            // A lambda keeps neither a name nor a type argument, but the @Bean method that made it has both.
            Method maker = definition instanceof RootBeanDefinition root ? root.getResolvedFactoryMethod() : null;
            boolean nameless = type.isInterface() || type.isSynthetic() || type.isAnonymousClass();
            Class<?> owner = nameless && maker != null ? maker.getDeclaringClass() : type;
            SpringListeners.implementing(owner, ResolvableType.forClass(type))
                    .or(() -> Optional.ofNullable(maker)
                            .flatMap(method ->
                                    SpringListeners.implementing(owner, ResolvableType.forMethodReturnType(method))))
                    .ifPresent(listeners::add);
        }
    }

    private @Nullable Class<?> targetClass(String name, @Nullable BeanDefinition definition) {
        if (definition != null
                && definition.getAttribute(AutoProxyUtils.ORIGINAL_TARGET_CLASS_ATTRIBUTE)
                        instanceof Class<?> original) {
            return ClassUtils.getUserClass(original);
        }
        Object made = factory.containsSingleton(name) ? factory.getSingleton(name) : null;
        Class<?> type = made != null && AopUtils.isAopProxy(made)
                ? AopProxyUtils.ultimateTargetClass(made)
                : factory.getType(name, false);
        return type == null ? null : ClassUtils.getUserClass(type);
    }
}
