package safewalk;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

/** Runs Solution.java on the cases. */
public class Driver {
    static final int NO_FUNCTION = 3;
    static final long STACK_BYTES = 128 << 20;

    public static void main(String[] arguments) throws IOException {
        // Both are taken before the solution can read, close or replace them.
        Scanner cases = new Scanner(new String(System.in.readAllBytes()));
        PrintStream answers = System.out;
        PrintStream prints = new PrintStream(new BufferedOutputStream(answers)) {
            @Override
            public void close() {}
        };
        System.setOut(prints);
        Runnable run = () -> {
            int status = 1;
            try {
                status = answerAll(cases, answers);
            } catch (InvocationTargetException thrown) {
                thrown.getCause().printStackTrace();
            } catch (Throwable error) {
                error.printStackTrace();
            }
            prints.flush();
            Runtime.getRuntime().halt(status);
        };
        new Thread(null, run, "solution", STACK_BYTES).start();
    }

    static int answerAll(Scanner cases, PrintStream answers) throws Exception {
        Method solve = find();
        if (solve == null) return NO_FUNCTION;
        Constructor<?> create = solve.getDeclaringClass().getDeclaredConstructor();
        create.setAccessible(true);
        solve.setAccessible(true);
        while (cases.hasNext()) {
            Object grid = parse(cases.next(), solve.getParameterTypes()[0]);
            Object answer = solve.invoke(create.newInstance(), grid, cases.nextInt());
            answers.println("\nsafewalk-answer: " + answer);
        }
        return 0;
    }

    static Method find() {
        try {
            for (Method method : Class.forName("Solution").getDeclaredMethods()) {
                if (isWanted(method)) return method;
            }
        } catch (ClassNotFoundException none) {
        }
        return null;
    }

    static boolean isWanted(Method method) {
        Class<?>[] types = method.getParameterTypes();
        return method.getName().matches("findSafeWalk|find_safe_walk")
            && types.length == 2
            && (types[0] == List.class || types[0] == int[][].class)
            && (types[1] == int.class || types[1] == Integer.class);
    }

    static Object parse(String line, Class<?> type) {
        String[] rows = line.substring(2, line.length() - 2).split("\\],\\[");
        int[][] arrays = new int[rows.length][];
        List<List<Integer>> lists = new ArrayList<>();
        for (int row = 0; row < rows.length; row++) {
            arrays[row] = Arrays.stream(rows[row].split(",")).mapToInt(Integer::parseInt).toArray();
            lists.add(new ArrayList<>());
            for (int bay : arrays[row]) lists.get(row).add(bay);
        }
        return type == List.class ? lists : arrays;
    }
}
