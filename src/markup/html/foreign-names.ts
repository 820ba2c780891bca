// HTML lower-cases every name, and then restores the capitals of these SVG and MathML ones.
import { SVG } from '../tree/layout.ts';
import { splitNames } from './tags.ts';

function byLowerCase(names: string): Map<string, string> {
  return new Map(splitNames(names).map((name) => [name.toLowerCase(), name]));
}

const SVG_TAGS = byLowerCase(`altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform
  clipPath feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
  feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage
  feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence
  foreignObject glyphRef linearGradient radialGradient textPath`);

const SVG_ATTRIBUTES = byLowerCase(`attributeName attributeType baseFrequency baseProfile calcMode
  clipPathUnits diffuseConstant edgeMode filterUnits glyphRef gradientTransform gradientUnits kernelMatrix
  kernelUnitLength keyPoints keySplines keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits
  markerWidth maskContentUnits maskUnits numOctaves pathLength patternContentUnits patternTransform
  patternUnits pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits refX refY
  repeatCount repeatDur requiredExtensions requiredFeatures specularConstant specularExponent spreadMethod
  startOffset stdDeviation stitchTiles surfaceScale systemLanguage tableValues targetX targetY textLength
  viewBox viewTarget xChannelSelector yChannelSelector zoomAndPan`);

export function svgTagName(name: string): string {
  return SVG_TAGS.get(name) ?? name;
}

export function foreignAttributeName(name: string, namespace: number): string {
  if (namespace === SVG) return SVG_ATTRIBUTES.get(name) ?? name;
  return name === 'definitionurl' ? 'definitionURL' : name;
}
