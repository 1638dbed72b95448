<?php
/**
 * Plugin Name: Slide Puzzle
 * Plugin URI: {{homepage}}
 * Description: A calm sliding puzzle, as a block and as the [slide-puzzle] shortcode.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * Author: {{account}}
 * License: MIT
 * License URI: https://opensource.org/license/mit
 * Text Domain: slide-puzzle
 * Domain Path: /languages
 * Update URI: {{updateUri}}
 */

namespace SlidePuzzle;

defined( 'ABSPATH' ) || exit;

const VERSION = '{{version}}';

require __DIR__ . '/settings.php';
require __DIR__ . '/assets.php';
require __DIR__ . '/colours.php';
require __DIR__ . '/placeholder.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/series.php';
require __DIR__ . '/mistakes.php';
require __DIR__ . '/shortcode.php';
require __DIR__ . '/block.php';

add_shortcode( 'slide-puzzle', __NAMESPACE__ . '\render_shortcode' );
// Before priority 10, where WordPress curls the quotes of whatever it does not take for a shortcode.
add_filter( 'the_content', __NAMESPACE__ . '\escape_inner_brackets', 8 );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_curled_shortcode', 10, 4 );
add_action( 'init', __NAMESPACE__ . '\register_block' );
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\describe_game_to_editor' );
