package oddsbox;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Starts a class as Java 25 does, which takes every main method that an older Java takes. */
final class Launcher {
    private Launcher() {}

    static void callMain(Class<?> type) throws ReflectiveOperationException {
        Method main = find(type, String[].class);
        Object[] arguments = main == null ? new Object[0] : new Object[] {new String[0]};
        main = main == null ? find(type) : main;
        Object receiver = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            receiver = constructor.newInstance();
        }
        Class.forName(type.getName(), true, type.getClassLoader());
        main.setAccessible(true);
        main.invoke(receiver, arguments);
    }

    private static Method find(Class<?> type, Class<?>... parameters) {
        try {
            return type == null ? null : type.getDeclaredMethod("main", parameters);
        } catch (NoSuchMethodException elsewhere) {
            return find(type.getSuperclass(), parameters);
        }
    }
}
