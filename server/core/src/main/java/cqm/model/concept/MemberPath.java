package cqm.model.concept;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A path such as {@code Video.uploader.name}: it starts at an instance of the type {@code root}, and follows one member
 * at each step. With no steps, it stands for that instance.
 */
public record MemberPath(String root, List<Member> steps) {
    public static MemberPath of(String root) {
        return new MemberPath(root, List.of());
    }

    public MemberPath then(Member member) {
        return then(List.of(member));
    }

    public MemberPath then(List<Member> more) {
        List<Member> longer = new ArrayList<>(steps.size() + more.size());
        longer.addAll(steps);
        longer.addAll(more);
        return new MemberPath(root, Collections.unmodifiableList(longer));
    }

    public MemberPath prefix(int length) {
        return new MemberPath(root, steps.subList(0, length));
    }

    /** The path without its last step, which leads to the instance that has the last member. */
    public MemberPath owner() {
        return prefix(steps.size() - 1);
    }

    public Member last() {
        return steps.get(steps.size() - 1);
    }

    /** The type of the instance that it ends at; null if it ends at an attribute. */
    public @Nullable String target() {
        return steps.isEmpty() ? root : last().target();
    }

    /** True if it never leads to null. */
    public boolean isRequired() {
        return steps.stream().allMatch(Member::isRequired);
    }

    /** The name of the column that stores the attribute that it ends at. */
    public String columnName() {
        String name = last().name();
        for (int i = steps.size() - 2; i >= 0; i--) {
            Member reference = steps.get(i);
            String entity = snakeCase(String.valueOf(reference.target())) + "_";
            name = reference.name() + "_" + (name.startsWith(entity) ? name.substring(entity.length()) : name);
        }
        return name;
    }

    /** Turns {@code PointOfInterest} into {@code point_of_interest}, and {@code HTTPLog} into {@code http_log}. */
    public static String snakeCase(String typeName) {
        StringBuilder snake = new StringBuilder();
        for (int i = 0; i < typeName.length(); i++) {
            char letter = typeName.charAt(i);
            if (i > 0 && Character.isUpperCase(letter) && typeName.charAt(i - 1) != '_') {
                boolean endsAcronym = i + 1 < typeName.length() && Character.isLowerCase(typeName.charAt(i + 1));
                if (endsAcronym || !Character.isUpperCase(typeName.charAt(i - 1))) {
                    snake.append('_');
                }
            }
            snake.append(Character.toLowerCase(letter));
        }
        return snake.toString();
    }

    /** The path as it is written in a query whose {@code FROM} type is given. That type's name is left out. */
    public String textFrom(String from) {
        return root.equals(from) && !steps.isEmpty() ? toString().substring(root.length() + 1) : toString();
    }

    @Override
    public String toString() {
        return root + steps.stream().map(step -> "." + step.name()).collect(Collectors.joining());
    }

    /** Compares only names, since within one model a member's name identifies it. */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof MemberPath path) || !root.equals(path.root) || steps.size() != path.steps.size()) {
            return false;
        }
        for (int i = 0; i < steps.size(); i++) {
            if (!steps.get(i).name().equals(path.steps.get(i).name())) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = root.hashCode();
        for (Member step : steps) {
            hash = hash * 31 + step.name().hashCode();
        }
        return hash;
    }
}
