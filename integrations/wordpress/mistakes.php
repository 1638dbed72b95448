<?php
// What the plugin itself had to ignore. The element reports every other bad value.

namespace SlidePuzzle;

defined( 'ABSPATH' ) || exit;

/** @param int|string $name A number if the shortcode has a word with no `name=` before it. */
function describe_mistake( $name, string $value ): ?string {
	if ( is_int( $name ) ) {
		/* translators: %s: a stray word in a shortcode. */
		$message = __( '"%s" was ignored: write each setting as name="value".', 'slide-puzzle' );
		return sprintf( $message, $value );
	}
	if ( ! in_array( $name, SETTINGS, true ) ) {
		/* translators: 1: an unknown name, 2: the known names. */
		$message = __( '%1$s was ignored: there is no such setting. Accepted: %2$s.', 'slide-puzzle' );
		return sprintf( $message, $name, implode( ', ', SETTINGS ) );
	}
	if ( in_array( $name, COLOURS, true ) && '' !== trim( $value ) && ! read_colour( $value ) ) {
		/* translators: 1: a setting's name, 2: its value. */
		$message = __( '%1$s="%2$s" was ignored: it is not a hex colour or a colour name.', 'slide-puzzle' );
		return sprintf( $message, $name, $value );
	}
	return describe_series_mistake( $name, $value );
}

/** Shown only to someone who can mend the post. */
function notes_for_author( array $settings ): string {
	$post = get_post();
	if ( ! $post || ! current_user_can( 'edit_post', $post->ID ) ) {
		return '';
	}
	$mistakes = array_map( __NAMESPACE__ . '\describe_mistake', array_keys( $settings ), $settings );
	$notes    = '';
	foreach ( array_filter( $mistakes ) as $mistake ) {
		// <code> keeps WordPress from curling the quotes that the note is about.
		$notes .= '<p class="slide-puzzle-note"><code>' . escape( $mistake ) . '</code></p>';
	}
	return $notes;
}
