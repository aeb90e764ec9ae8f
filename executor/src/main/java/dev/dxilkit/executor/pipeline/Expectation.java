package dev.dxilkit.executor.pipeline;

import dev.dxilkit.diagnostics.Place;
import org.jspecify.annotations.Nullable;

/**
 * What a buffer should hold after the run.
 *
 * @param name the name of the result, for messages
 * @param rule how values are compared
 * @param actual the name of the buffer to check
 * @param expected the name of the buffer with the right values
 * @param place where a pipeline file states this, if one does
 */
public record Expectation(String name, Rule rule, String actual, String expected, @Nullable Place place) {}
